"""Running a job that yields between its slices."""


def result_of(job):
    while True:
        try:
            next(job)
        except StopIteration as stop:
            return stop.value
