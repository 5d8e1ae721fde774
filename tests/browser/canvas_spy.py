"""Watching the board's canvas from outside: its calls, its frames and where its squares are."""

# Each frame is when it began, and when the page had finished rendering it.
SPY = """(() => {
    const spy = window.spy = {calls: 0, frames: [], liftedAt: 0, drewAt: 0};
    const methods = CanvasRenderingContext2D.prototype, rendered = new MessageChannel();
    rendered.port1.onmessage = ({data}) => spy.frames.push([data, performance.now()]);
    for (const [name, {value}] of Object.entries(Object.getOwnPropertyDescriptors(methods))) {
        if (typeof value !== "function" || name === "constructor") continue;
        methods[name] = function (...parts) {
            spy.calls++;
            if (name === "clearRect" && this.canvas.id === "board") {
                spy.drewAt = performance.now();
                rendered.port2.postMessage(document.timeline.currentTime);
            }
            return value.apply(this, parts);
        };
    }
    addEventListener("pointerup", event => { spy.liftedAt = event.timeStamp; }, true);
})()"""


def wait_until_still(page):
    """Until several frames in a row have drawn nothing."""
    page.evaluate(
        """async () => {
            for (let quiet = 0, last; quiet < 6; last = spy.drewAt) {
                await new Promise(requestAnimationFrame);
                quiet = spy.drewAt === last ? quiet + 1 : 0;
            }
        }"""
    )


def square_on_screen(page, x, y):
    """The middle of a square, zoomed or not. It may lie outside the canvas."""
    return page.evaluate("([x, y]) => wizardduelSquare(x, y)", [x, y])
