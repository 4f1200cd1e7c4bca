/** Keeps an event that the board has used from the page, where a slide show or a dialog would use it again. */
export function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
