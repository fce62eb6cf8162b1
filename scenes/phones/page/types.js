/** The shapes of the server's messages. server/pages.py and server/layout.py write them. */

/** @typedef {[name: string, width: number, height: number]} Picture */
/** @typedef {[x: number, y: number]} Point */

/**
 * Anything on the table or in the hand. Lengths are in the table's units.
 * @typedef {object} Piece
 * @property {string} key
 * @property {string} handle The key that gestures name when this piece is touched.
 * @property {Point} size
 * @property {Picture} [picture] A place that is seen only when it glows has none.
 * @property {Point} [at] A piece in the hand has no place on the table.
 * @property {number} [zoom]
 * @property {number} [angle]
 * @property {string} [title]
 * @property {string} [help]
 * @property {boolean} [travels] It is a thing, not print, so it moves from place to place.
 * @property {boolean} [previews] Picking it up lays something over the table.
 * @property {string} [source] The piece that it comes from when it is new.
 * @property {string} [sink] The piece that it leaves for.
 */

/**
 * @typedef {object} Target
 * @property {string | null} key Null is the move that tapping the picked piece itself means.
 * @property {string} label
 * @property {string} note
 * @property {boolean} listed
 * @property {boolean} has_preview
 */

/**
 * Something that can be used now.
 * @typedef {object} Choice
 * @property {string} key
 * @property {string} label
 * @property {boolean} is_button
 * @property {string} note
 * @property {boolean} at_once A tap makes its move. Otherwise a tap picks it up.
 * @property {Target[]} targets
 * @property {boolean} listed
 * @property {Point} [at] Where a button would lie on the table.
 */

/** @typedef {[seat: number | null, text: string, secret: boolean]} Line */
/** @typedef {{icon: Picture, figure: string, meaning: string}} Stat */
/** @typedef {{name: string, role: string, colour: string, emblem: Picture, stats: Stat[]}} Seat */
/** @typedef {{headline: string, winners: number[], rows: string[][], wantRematch: number[]}} Results */

/**
 * @typedef {object} TablePage
 * @property {"table"} type
 * @property {number} table
 * @property {number} position
 * @property {number} seat
 * @property {number | null} toAct
 * @property {boolean} yourTurn
 * @property {string} prompt
 * @property {string} status
 * @property {boolean} paused
 * @property {Seat[]} seats
 * @property {boolean} mayUndo
 * @property {string[] | null} hint The key of a piece, and of its target if it has one.
 * @property {string[]} banners
 * @property {number} logKept How many lines of the last page's log still stand.
 * @property {Line[]} log The lines that follow those.
 * @property {Results | null} results
 * @property {Point} size
 * @property {{picture: Picture, at: Point, zoom: number}} backdrop
 * @property {(Piece | string)[]} pieces Bottom first. A bare key is a piece that has not changed.
 * @property {Record<string, string>} moved The old key of each piece whose key has changed.
 * @property {Piece[]} hand
 * @property {Choice[]} choices
 * @property {Record<string, number>} numbers They tell apart choices and targets that have one label.
 * @property {Record<"ready" | "target", Record<string, Picture>>} glows
 * @property {Record<string, Picture>} thumbnails What stands for a piece on its button, and under a finger.
 * @property {string[]} touchable The pieces for which the rules have an answer, if only a refusal.
 */

/** @typedef {{seat: number, name: string, state: string, detail: string, role: string, emblem: Picture}} SeatLine */
/**
 * @typedef {object} LobbyPage
 * @property {"lobby"} type
 * @property {string} title
 * @property {string} text
 * @property {Picture} cover
 * @property {boolean} mayRename
 * @property {SeatLine[]} seats
 */
/** @typedef {{type: "question", text: string, answers: {title: string, help: string, pictures: Picture[]}[]}} QuestionPage */

/** @typedef {[words: string, face: string][]} Runs */
/**
 * @typedef {{kind: "heading", title: string}
 *   | {kind: "paragraph", text: Runs, depth: number, bullet: string}
 *   | {kind: "grid", rows: Runs[][]}
 *   | {kind: "figure", picture: Picture, caption: string}
 *   | {kind: "exhibit", picture: Picture, title: string, help: string}} Block
 */
/** @typedef {{type: "chapter", number: number, titles: string[], blocks: Block[]}} Chapter */
/** @typedef {{type: "preview", piece: string, target: string | null, position: number, pieces: Piece[]}} Preview */

/**
 * @typedef {TablePage | LobbyPage | QuestionPage | Chapter | Preview
 *   | {type: "enlarged", piece: string, picture: Picture | null}
 *   | {type: "refusal" | "code" | "dismissed", text: string}
 *   | {type: "secret", secret: string}
 *   | {type: "pictures", pictures: Record<string, string>}
 *   | {type: "admitted"}
 *   | {type: "keep", pictures: string[]}} Message
 */

/** @typedef {(request: {type: string} & Record<string, unknown>) => void} Send */

export {};
