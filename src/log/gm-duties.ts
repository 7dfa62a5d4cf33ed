export * from './turn-automation';
