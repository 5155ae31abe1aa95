/** The sizes of board that the server takes. */
export const SIDES = { width: { min: 2, max: 60 }, height: { min: 2, max: 40 } } as const;

export const MOST_CELLS = SIDES.width.max * SIDES.height.max;
