"""How large things may be. The build hands the widget those that it needs."""

MAX_DIGITS = 4000  # Python's int() and str() stop at 4,300
MAX_TEXT = 3 * MAX_DIGITS  # characters to read: room for separators
FIELD_TEXT = 20_000  # characters that a field holds, since a megabyte takes a second to draw

EXACT_LIMIT = 10**6
"""The largest number for which lengths are known and every move is proven optimal."""

ANALYSIS_LIMIT = 10**6  # for variants.analyse
SEARCH_LIMIT = 5000  # for a search that tries every move, which alone knows a game's length
SQUARES_LIMIT = 100_000
REPEAT_LIMIT = 10**6  # how far a repeat is looked for
LAST_N = 1000  # of the problem as posed, and so of the checker and the lab
MOST_COUNTERS = LAST_N  # on the board, where larger numbers are tiles
MOST_PILES, LARGEST_PILE = 6, 999  # on the board
MANY_PILES = 200_000  # on the command line and in variants.winning_moves
MOST_CELLS = 120  # in the table view
LARGEST_TRACED, MOST_STEPS = 30, 5000  # of a run that is shown step by step
USUAL_TRACED = "9"

TAKE_RULES = "take(-(1000|[1-9][0-9]{0,2})){1,12}(-misere)?"  # 1 to 12 amounts, each up to 1,000
MOST_LINKED = 20_000  # characters of code in a link or a rules file
MOST_RULES_BYTES = 4 * MOST_LINKED + 3  # that so many can take, with a byte-order mark

MOST_CASES, MOST_PROBLEM_BYTES = 5000, 10**6  # of an author's problem, in its published form

CODE_SECONDS = 2  # that a reader's code may run at a time
LOAD_SECONDS = 15  # and as it loads, which is when a table to 100,000 is built
FILE_SECONDS = 120  # and in all, on the command line, where nobody is there to press Stop
MEMORY_BYTES = 2**30  # that it may use
NEUTRAL_METHOD = "aliceWins"  # the name of a solution, where the rules are no LeetCode problem
USUAL_N = "12"  # for a widget that is given none
LEAST_SPEED, TOP_SPEED = 0.01, 50  # moves a second
PAGE_OF_TURNS = 64  # of an optimal game, that the widget asks for at a time
