/** How much detail this screen can show. The app draws no more than that, since pixels take time to send. */

let tableWidth = Math.round(innerWidth * devicePixelRatio);

export function screenDetail() {
  return { density: devicePixelRatio, table_width: tableWidth };
}

/**
 * True if the table has never been this wide. Pictures stay sharp once they are, as the phone has them.
 * @param {number} width In the screen's own pixels.
 */
export function needsSharperPictures(width) {
  const before = tableWidth;
  tableWidth = Math.max(before, Math.round(width));
  return tableWidth > before;
}
