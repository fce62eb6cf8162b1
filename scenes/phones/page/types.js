/** The shapes of the server's messages. The modules in server/ write them. */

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

/** @typedef {{text: string, secret: boolean, isNews: boolean, isHeadline?: boolean, mover?: number | null}} Line */
/** @typedef {{icon: Picture, figure: string, meaning: string}} Stat */
/** @typedef {{name: string, role: string, colour: string, emblem: Picture, stats: Stat[]}} Seat */
/** @typedef {{keys: string[], sentence: string, runnerUp: boolean}} Hint Its keys are a piece's and any target's. */
/** @typedef {{headline: string, winners: number[], rows: string[][], wantRematch: number[]}} Results */

/**
 * @typedef {object} TablePage
 * @property {"table"} type
 * @property {number} table
 * @property {number} position
 * @property {number} movesMade
 * @property {{stops: Record<Way, number | null>, mover: number | null} | null} past Null unless it is looking back.
 * @property {number} seat
 * @property {number | null} toAct
 * @property {boolean} yourTurn
 * @property {string} prompt
 * @property {string} status
 * @property {boolean} paused
 * @property {Seat[]} seats
 * @property {boolean} mayUndo
 * @property {Hint | null} hint
 * @property {string[]} banners
 * @property {boolean} hasEffects Whether the move had a big moment.
 * @property {Line[]} latest The end of the log.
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

/** @typedef {"earlier" | "back" | "on" | "later"} Way */
/** `on` is the key of its piece. Only a label has `brief`, which is its icon alone. */
/** @typedef {{picture: Picture, at: Point, on: string | null, brief: Picture | null}} Mark */
/** @typedef {{type: "marks", marks: Mark[], leaders: number[]}} MarksMessage */
/** @typedef {[picture: number, across: number, down: number, zoom: number]} Spark */
/** @typedef {{at: Point, delay: number, seconds: number, pictures: Picture[], frames: Spark[][]}} Effect */

/**
 * @typedef {object} Turn
 * @property {number} start The number of its first line.
 * @property {number} end The number of the line after its last.
 * @property {number | null} mover
 * @property {number} movesMade
 * @property {boolean} unfolded
 * @property {Line} headline
 * @property {Line[]} news What shows under the headline while it is folded.
 * @property {(Line & {runs: [words: string, name: string][]})[]} lines
 */
/** @typedef {{type: "log", before: number | null, turns: Turn[]}} Turns */
/** @typedef {{title: string, help: string, picture: Picture | null}} CloseUp */
/** @typedef {CloseUp & {type: "named", name: string, finders: Mark[]}} Named */

/** @typedef {{seat: number | null, title: string, count: number}} PileEntry */
/**
 * @typedef {object} Standings
 * @property {"sheets"} type
 * @property {{about: string, total: string, facts: Stat[]}[]} seats
 * @property {number[]} leaders
 * @property {string} scoreHeading
 * @property {string} scoreCaveat
 * @property {string[][]} scoreRows
 * @property {PileEntry[]} piles
 */
/**
 * @typedef {PileEntry & {type: "pile", remark: string, start: number, next: number | null,
 *   cards: {title: string, copies: number, picture: Picture}[]}} PileCards
 */
/** @typedef {{type: "enlarged", piece: string, picture: Picture | null, piles: PileEntry[]}} Enlarged */

/**
 * @typedef {TablePage | LobbyPage | QuestionPage | Chapter | Preview | Enlarged
 *   | MarksMessage | Turns | Named | Standings | PileCards
 *   | CloseUp & {type: "card"}
 *   | {type: "effects", effects: Effect[]}
 *   | {type: "refusal" | "code" | "dismissed", text: string}
 *   | {type: "secret", secret: string}
 *   | {type: "pictures", pictures: Record<string, string>}
 *   | {type: "admitted"}
 *   | {type: "keep", pictures: string[]}} Message
 */

/** @typedef {(request: {type: string} & Record<string, unknown>) => void} Send */

export {};
