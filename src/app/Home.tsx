import { HomeScreen } from '../features/home/HomeScreen';
import { EXAMPLES } from './examples';

export const Home = () => <HomeScreen examples={EXAMPLES} />;
