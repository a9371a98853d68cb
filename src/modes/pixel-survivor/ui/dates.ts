// A date is a day of the device's own calendar, written like 2026-03-31.
import { useEffect, useState } from 'preact/hooks';
import { formatDate as formatTime } from '../../../ui';

const DAY_MS = 86_400_000;

const dateAt = (utcMs: number): string => new Date(utcMs).toISOString().slice(0, 10);

export function today(): string {
  const now = new Date();
  return dateAt(now.getTime() - now.getTimezoneOffset() * 60_000);
}

/** Looks every second, since a timer set for midnight misses sleep and a change of time zone. */
export function useToday(): string {
  const [date, setDate] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDate(today()), 1000);
    return () => clearInterval(timer);
  }, []);
  return date;
}

export const addDays = (date: string, days: number): string =>
  dateAt(Date.parse(date) + days * DAY_MS);

export const formatDate = (
  date: string,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string => formatTime(new Date(date), { ...options, timeZone: 'UTC' });

/** Every date of the month that is so many before this date's, and the weekday of its first: 0 for Monday. */
export function monthBefore(date: string, months: number): { dates: string[]; weekday: number } {
  const first = new Date(date);
  first.setUTCMonth(first.getUTCMonth() - months, 1);
  const start = dateAt(first.getTime());
  const dates = Array.from({ length: 31 }, (_, at) => addDays(start, at));
  return {
    dates: dates.filter((other) => other.startsWith(start.slice(0, 7))),
    weekday: (first.getUTCDay() + 6) % 7,
  };
}

/** Days in a row with a daily run, up to this date. A date not played yet does not break it. */
export function streakOn(date: string, heroes: { daily: string | null }[]): number {
  const played = new Set(heroes.map(({ daily }) => daily));
  const last = played.has(date) ? date : addDays(date, -1);
  let days = 0;
  while (played.has(addDays(last, -days))) days++;
  return days;
}

export function longestStreak(heroes: { daily: string | null }[]): number {
  const played = new Set(heroes.flatMap(({ daily }) => daily ?? []));
  const ends = [...played].filter((date) => !played.has(addDays(date, 1)));
  return ends.reduce((longest, date) => Math.max(longest, streakOn(date, heroes)), 0);
}
