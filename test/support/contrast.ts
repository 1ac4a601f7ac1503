const LEVELS = [0, 95, 135, 175, 215, 255];

/** One of a terminal's 256 colours, from 16 on. */
export function rgbOf(code: number): number[] {
  if (code >= 232) return Array(3).fill(8 + 10 * (code - 232));
  return [36, 6, 1].map((place) => LEVELS[Math.floor((code - 16) / place) % 6]);
}

/** As WCAG 2 defines it. */
export function contrastOf(a: number[], b: number[]): number {
  const linear = (part: number) => (part <= 10 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4);
  const [dark, light] = [a, b]
    .map(([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue))
    .sort((x, y) => x - y);
  return (light + 0.05) / (dark + 0.05);
}
