import '../ui/styles/base.css';
import { render } from 'preact';

render(<main>Pixel Parlor</main>, document.getElementById('app')!);
