import './writing.css';

export * from './LineForm';
export * from './TypedLine';
export * from './write-in';
