from js import document

ICON = "#icon-broadsword"


def start():
    import tomllib
    import traceback

    try:
        tomllib.loads("é = ")
    except ValueError:
        document.getElementById("output").textContent = traceback.format_exc()
    document.documentElement.dataset.ready = "true"
