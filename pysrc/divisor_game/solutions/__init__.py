"""The reference solutions: shown in the docs, opened in the editor and run by the tests."""

SOLUTIONS = {
    "recursion": "Recursion",
    "memoised": "Memoised recursion",
    "table": "Bottom-up table",
    "sieve": "Sieve",
    "parity": "Parity test",
}
