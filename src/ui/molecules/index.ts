export * from './Avatar';
export * from './Countdown';
export * from './Figures';
export * from './PlayerName';
export * from './PlayerPicture';
export * from './Timer';
