/** A double click is one wish. Its second click must not undo the first, or land on what the first brought up. */

/**
 * @param {() => unknown} act
 * @returns {(event: MouseEvent) => void} A click handler that lets the later clicks of a series pass.
 */
export function onFirstClick(act) {
  return ({ detail }) => {
    if (detail <= 1) act();
  };
}

/**
 * For a button that submits a form, which the first click may have emptied.
 * @param {MouseEvent} event
 */
export function submitOnce(event) {
  if (event.detail > 1) event.preventDefault();
}
