"""The other side's last turn: its traces, its summary and its replay."""
