export * from './Avatar';
export * from './Countdown';
export * from './PlayerName';
export * from './PlayerPicture';
export * from './Timer';
