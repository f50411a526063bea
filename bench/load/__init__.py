"""The server under load, beside a bare relay. `python -m bench.load --help`; see docs/performance.md."""
