/** Lets taps and painting in, between two slices of long work. */
export const yieldToBrowser = () => new Promise((resolve) => setTimeout(resolve));
