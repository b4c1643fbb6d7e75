/**
 * The seat whose move those events have taken back, if they have.
 * @param {TableEvent[]} events
 */
export const takenBackBy = (events) => events.find((event) => event.type === "taken_back")?.seat;

/** @param {{events: TableEvent[]}} told */
export const isRewound = ({ events }) => takenBackBy(events) !== undefined;
