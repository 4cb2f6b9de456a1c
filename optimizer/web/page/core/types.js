/** The shapes of what the server sends and the browser keeps. */

/**
 * @typedef {[number, number]} Jump Its start and its end.
 * @typedef {[number, number]} Point
 * @typedef {Record<string, string | number | boolean | string[] | null>} Options By the flags'
 *   keywords.
 * @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field
 */

/**
 * @typedef {object} Catalogue
 * @property {string} code
 * @property {"ltr" | "rtl"} direction
 * @property {{code: string, name: string}[]} languages
 * @property {Record<string, string | Record<string, string>>} messages A plural is by category.
 */

/**
 * @typedef {object} Card
 * @property {string} text
 * @property {string[]} [choices]
 * @property {string} [answer]
 * @property {string | number} [picture] Or the number of an earlier card that has the same.
 */

/**
 * A board file's object.
 * @typedef {object} Board
 * @property {string} [name]
 * @property {number} [number] In its set, which the server adds to its name.
 * @property {number} squares
 * @property {number} columns
 * @property {number} goal
 * @property {Jump[]} ladders
 * @property {Jump[]} snakes
 * @property {Record<string, string | number>} [specials]
 * @property {Record<string, string>} [labels]
 * @property {Record<string, string>} [answers]
 * @property {Record<string, string | number>} [pictures] Or an earlier square that has the same.
 * @property {Card[]} [cards]
 * @property {string} [language]
 * @property {string} [world]
 * @property {Options} rules
 * @property {number} [players]
 * @property {number} [seconds_per_turn]
 * @property {number} [seconds_per_question]
 * @property {Options} [design]
 */

/**
 * What the user has chosen. protocol/_document.py describes a row, and a sheet's marks.
 * @typedef {object} Doc
 * @property {Options} request
 * @property {Lesson} lesson
 * @property {Options} printing
 * @property {Sheet[]} boards
 *
 * @typedef {{text?: string, answer?: string, picture?: string}} Contents
 * @typedef {Contents & {id: string, place?: number | "ladder" | "snake", second?: string,
 *   second_picture?: string, choices?: string[], source?: string, own_picture?: boolean}} Row
 * @typedef {{rows: Row[], cards: boolean, fill: boolean}} Lesson
 * @typedef {Record<string, string>} Places
 * @typedef {{places: Places, pinned: number[], original: Jump[], mixed: number[],
 *   unfinished: boolean}} Marks
 * @typedef {Marks & Pick<Board, "squares" | "columns" | "goal" | "ladders" | "snakes" | "design">
 *   & {specials: Record<string, string | number>}} Sheet
 * @typedef {Partial<Doc> & {marks?: Marks}} Saved
 */

/**
 * @typedef {{lifted: Jump | null, laid: Jump | null}} Change
 * @typedef {{kind: "request", changes: Options}
 *   | {kind: "printing", changes: Options}
 *   | {kind: "lesson", order: string[], changed: Row[], removed: string[], dealing: Partial<Lesson>}
 *   | {kind: "square", board: number, square: number, contents: Contents, row: string}
 *   | {kind: "special", board: number, square: number, what: string | number | null}
 *   | {kind: "jumps", board: number, changes: Change[], proposed?: boolean}
 *   | {kind: "pin", board: number, start: number, pinned: boolean}} Edit
 * @typedef {{value?: any, between?: [number, number], parts?: Record<string, Patch>}} Patch
 */

/**
 * A document as the browser keeps it.
 * @typedef {object} Entry
 * @property {number} format
 * @property {string} id
 * @property {number} made
 * @property {number} revision
 * @property {Doc} doc
 * @property {Patch[]} undo
 * @property {Patch[]} redo
 * @property {(Edit & {id: string})[]} pending Edits that the server has yet to accept.
 */

/**
 * @typedef {{text: string, option: string | null}} Doubt With the option that would settle it.
 * @typedef {{rows: Omit<Row, "id">[], cards: boolean, account: string, doubts: Doubt[],
 *   columns: string[]}} Reading
 * @typedef {{board: Board, stated: string[], document: Saved | null, printing: Options,
 *   doubts: Doubt[]}} Opened Its `printing` is its background.
 */

/**
 * @typedef {object} Picture
 * @property {string} svg
 * @property {number} width
 * @property {number} height
 * @property {number} side
 * @property {Point[]} centres
 * @property {Record<string, [Point, Point]>} ends
 */

/**
 * @typedef {object} Durations In minutes, but for thrill.
 * @property {boolean} winnable
 * @property {number | null} minutes
 * @property {number | null} short
 * @property {number | null} long
 * @property {[number, number] | null} usual Those two, rounded.
 * @property {number | null} thrill
 */

/**
 * @typedef {Durations & {sentence: string, lesson: string, contents: string, rules: string,
 *   worse: {right: number, minutes: number | null} | null,
 *   baselines: Record<string, Durations | null>}} Figures
 * @typedef {{kind: "unwinnable" | "untidy" | "note", text: string, squares: number[]}} Problem
 */

/**
 * @typedef {object} View
 * @property {Board} board
 * @property {Picture | null} picture
 * @property {Figures} figures
 * @property {boolean | null} on_target
 * @property {Problem[]} problems
 */

/**
 * @typedef {{met: boolean, chance: number | null, if_worse: number | null}} Standing
 * @typedef {{notes: string[], advice: {label: string, options: Options}[]}} Said
 * @typedef {{board: Board, places: Places, mixed: number[]}} Found
 * @typedef {{draft?: Found, doing?: string, share?: number, place?: number}} News
 * @typedef {Said & {met: boolean, changes: (Change & {text: string})[], proven_least: boolean,
 *   house_rule: Options | null}} Proposal Its first note tells of any house rule.
 */

/**
 * @typedef {{minutes: number | null, effect: string, on_target: boolean}} Drop
 *
 * @typedef {object} Grip One end of a jump, or of one that is yet to be laid.
 * @property {Jump | null} lifted
 * @property {number} anchor The square of the end that stays.
 * @property {boolean} holdingStart
 * @property {number} origin The square that it was picked up from.
 * @property {number} [direction] 1 if it must go up, and -1 if down.
 *
 * @typedef {Grip & {over: number | null}} Holding
 */

/**
 * @typedef {{seat: number, text: string, stops: number[], chances: number[], minutes: number}} Roll
 * @typedef {{start: number, chances: number[], rolls: Roll[], winner: number}} Game
 */

/**
 * @typedef {object} Search
 * @property {AbortController} controller
 * @property {Entry | null} entry Null until a new one has its first draft.
 * @property {string} doing
 * @property {number | null} share
 */

export {};
