/** A press this soon after a click, and this near to it, is its second half. */
const ECHO_MS = 400;
const NEAR_PIXELS = { mouse: 8, finger: 28 };

/** Where a second click could cost a game. Elsewhere it keeps its usual meaning. */
const GUARDED = '.playing :is(button, a, canvas):not(.toolbar *)';
/** A control that is meant to be pressed in quick succession, for as long as it has this attribute. */
const REPEATS = '[data-repeats]';

interface Click {
  readonly event: PointerEvent;
  readonly repeater: Element | null;
}

/**
 * Makes a double click or tap count once. It goes by the place and not the control, as the first half often puts
 * another control, or another page, under the pointer.
 */
export function guardAgainstDoubleClicks(): void {
  let pressed: Click | undefined;
  let clicked: Click | undefined;
  let isEcho = false;
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    hear: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, hear, { capture: true });

  listen('pointerdown', (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    pressed = { event, repeater: target.closest(REPEATS) };
    isEcho =
      clicked !== undefined &&
      event.timeStamp - clicked.event.timeStamp < ECHO_MS &&
      isNear(event, clicked.event) &&
      !(pressed.repeater && pressed.repeater === clicked.repeater) &&
      target.closest(GUARDED) !== null;
    if (isEcho) event.stopPropagation();
  });
  listen('pointerup', (event) => {
    if (!isEcho) clicked = pressed && isNear(event, pressed.event) ? { ...pressed, event } : undefined;
  });
  // Or the button would take the focus, and with it Enter and Space.
  listen('mousedown', (event) => isEcho && event.preventDefault());
  listen('click', (event) => {
    if (!isEcho || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  });
  listen('keydown', () => {
    clicked = undefined;
  });
}

function isNear(a: PointerEvent, b: PointerEvent): boolean {
  const reach = NEAR_PIXELS[a.pointerType === 'mouse' ? 'mouse' : 'finger'];
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) <= reach;
}
