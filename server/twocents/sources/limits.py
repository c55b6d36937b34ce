"""How much a source may hold. Each limit is far above real use."""

REVIEW_CHARACTERS = 100_000
# Of a title, a product's id, its name or its category.
LABEL_CHARACTERS = 2_000
# Of a line, a table's cell or one JSON record. A longer line is skipped.
LINE_CHARACTERS = 8_000_000
# A line this long is no row, and the source is refused.
ENDLESS_LINE_CHARACTERS = 64_000_000
# Of what is read whole: a web page, Markdown or plain text.
DOCUMENT_CHARACTERS = 32_000_000
DOCUMENT_LINES = 500_000
COLUMNS = 5_000
JSON_DEPTH = 64
HTML_DEPTH = 1_000
HTML_ELEMENTS = 100_000
HTML_ATTRIBUTES = 1_000
ARCHIVE_DEPTH = 3
ARCHIVE_MEMBERS = 100_000
# Reviews shrink to about a quarter. Past the allowance, a file may unpack to this multiple.
EXPANSION = 200
EXPANSION_ALLOWANCE = 16 * 2**20
UNPACKED_BYTES = 256 * 2**30
