/** The shapes of what the server sends and the browser keeps. */

/**
 * @typedef {[number, number]} Jump Its start and its end.
 * @typedef {[number, number]} Point
 * @typedef {Record<string, string | number | boolean | string[]>} Options By the flags' keywords.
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
 * @property {number} players
 * @property {number} seconds_per_turn
 * @property {Options} [design]
 */

/**
 * @typedef {object} Words
 * @property {Record<string, string>} squares Those whose place is fixed.
 * @property {string[]} words Those to deal.
 * @property {[string, string][]} ladders
 * @property {[string, string][]} snakes
 * @property {string[]} [answers] One for each of `words`, or none.
 * @property {Record<string, string>} [square_answers]
 * @property {string[]} [pictures] One for each of `words`, or none.
 * @property {Record<string, string>} [square_pictures]
 * @property {string[][]} [choices] Those for each of `words`, or none.
 * @property {boolean} [cards] Whether `words` go on cards.
 * @property {boolean} [fill] Whether to repeat them. A request has this beside the words.
 */

/**
 * @typedef {{text: string, option: string | null}} Doubt With the option that would settle it.
 * @typedef {Words & {account: string, doubts: Doubt[], columns: string[]}} Reading
 */

/**
 * @typedef {{kind: "jump", lifted: number | null, laid: Jump | null}
 *   | {kind: "label", square: number, text: string, answer?: string}
 *   | {kind: "special", square: number, what: string | number | null}
 *   | {kind: "picture", square: number, picture: string | null}
 *   | {kind: "look", language?: string, world?: string}
 *   | {kind: "words", words: Words, fill?: boolean, seed: number}
 *   | {kind: "settings", settings: Options}} Edit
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
 * @property {number | null} thrill
 */

/**
 * @typedef {Durations & {sentence: string, words_met: string, contents: string, rules: string,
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
 * @typedef {{options: Options, words: Words | null, unlike: Board | null}} Design
 * @typedef {{label: string, options: Options}} Advice
 * @typedef {{board: Board, met: boolean, notes: string[], advice: Advice[], changes?: string[],
 *   proven_least?: boolean}} Result
 * @typedef {{results: Result[], all_within?: number | null, limit?: number | null}} Outcome
 * @typedef {{board?: Board, member?: Board, doing?: string, share?: number, place?: number}} News
 */

/**
 * What undo brings back.
 * @typedef {object} Step
 * @property {Board} board
 * @property {number[]} pinned The starts of the pinned jumps.
 * @property {Words | null} words The list that was dealt.
 * @property {{notes: string[], advice: Advice[]}} verdict What its search had to say.
 */

/**
 * One board on the shelf, as it is stored.
 * @typedef {object} Kept
 * @property {1} format
 * @property {string} id
 * @property {number} made
 * @property {Options} aim
 * @property {Jump[] | null} original Jumps that are not held to the tidy rules; null for all.
 * @property {Design | null} design
 * @property {string | null} set
 * @property {Step[]} undo
 * @property {Step[]} redo
 * @property {Edit[]} pending Edits that the server has yet to make.
 *
 * @typedef {Step & Kept} Entry
 */

/**
 * @typedef {{minutes: number | null, effect: string, on_target: boolean}} Drop
 *
 * @typedef {object} Grip One end of a jump, or of one that is yet to be laid.
 * @property {number | null} lifted Where the jump starts now.
 * @property {number} anchor The square of the end that stays.
 * @property {boolean} holdingStart
 * @property {number} origin The square that it was picked up from.
 * @property {number} [direction] 1 if it must go up, and -1 if down.
 *
 * @typedef {Grip & {over: number | null, drops: Record<string, Drop> | null}} Holding
 */

/**
 * @typedef {{seat: number, text: string, stops: number[], chances: number[], minutes: number}} Roll
 * @typedef {{start: number, chances: number[], rolls: Roll[], winner: number}} Game
 */

/**
 * @typedef {object} Search
 * @property {AbortController} controller
 * @property {Entry[]} entries Those that it has begun.
 * @property {string} doing
 * @property {number | null} share
 */

export {};
