/**
 * "1 attempt", "3 attempts".
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} text */
export function capitalised(text) {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

const timeFormat = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * A stored time in the reader's own zone.
 * @param {string} timestamp
 */
export function describeTime(timestamp) {
  return timeFormat.format(new Date(timestamp));
}

const dateFormat = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/**
 * "5 minutes ago", or the date of what is older than a day.
 * @param {string} timestamp
 */
export function describeAge(timestamp) {
  const time = new Date(timestamp);
  const minutes = Math.floor((Date.now() - time.getTime()) / 60_000);
  if (minutes < 1) {
    return "just now";
  }
  if (minutes < 60) {
    return `${counted(minutes, "minute")} ago`;
  }
  return minutes < 24 * 60
    ? `${counted(Math.floor(minutes / 60), "hour")} ago`
    : dateFormat.format(time);
}
