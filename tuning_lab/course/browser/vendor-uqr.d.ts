// The part of uqr that the course uses. `npm run vendor` copies the library itself.

export function renderSVG(text: string, options: { border: number }): string;
