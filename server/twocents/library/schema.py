"""The library's tables. A released step never changes: a new format is one more step."""

# "2cts", in the file's header, tells a library from any other SQLite file.
APPLICATION_ID = 0x32637473

# Step n takes a library from format n to format n + 1. Statements end with ";" and a line break.
MIGRATIONS = (
    """
    -- `stamp` and `problems` are kept only for a settings corpus, to follow its files.
    CREATE TABLE sources (
        id INTEGER PRIMARY KEY,
        location TEXT NOT NULL UNIQUE,
        is_draft INTEGER NOT NULL,
        last_run INTEGER NOT NULL DEFAULT 0,
        stamp TEXT NOT NULL DEFAULT '',
        problems TEXT NOT NULL DEFAULT ''
    );
    -- All but `key` is derived. `revision` is the XOR of its reviews' marks.
    CREATE TABLE products (
        id INTEGER PRIMARY KEY,
        key TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL DEFAULT '',
        category TEXT NOT NULL DEFAULT '',
        reviews INTEGER NOT NULL DEFAULT 0,
        revision INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX products_by_size ON products (reviews DESC, key);
    CREATE INDEX products_by_category ON products (category, reviews DESC, key);
    -- `rating`, `helpful` and `source` are merged from the review's copies.
    CREATE TABLE reviews (
        id INTEGER PRIMARY KEY,
        product INTEGER NOT NULL,
        digest INTEGER NOT NULL,
        rating REAL,
        helpful INTEGER,
        source INTEGER NOT NULL,
        title TEXT NOT NULL,
        text TEXT NOT NULL,
        UNIQUE (product, digest)
    );
    -- What each source said of a review, so that removing one source undoes only its part.
    CREATE TABLE copies (
        review INTEGER NOT NULL,
        source INTEGER NOT NULL,
        run INTEGER NOT NULL,
        rating REAL,
        helpful INTEGER,
        label INTEGER NOT NULL,
        PRIMARY KEY (review, source)
    ) WITHOUT ROWID;
    CREATE INDEX copies_by_source ON copies (source, run);
    -- The names and categories that copies give their product, and how many give each.
    CREATE TABLE labels (
        id INTEGER PRIMARY KEY,
        product INTEGER NOT NULL,
        name TEXT NOT NULL,
        category TEXT NOT NULL,
        uses INTEGER NOT NULL DEFAULT 0,
        UNIQUE (product, name, category)
    );
    -- What metadata files say of products, whether or not their reviews have come yet.
    CREATE TABLE listings (
        key TEXT NOT NULL,
        source INTEGER NOT NULL,
        run INTEGER NOT NULL,
        name TEXT NOT NULL,
        category TEXT NOT NULL,
        PRIMARY KEY (key, source)
    ) WITHOUT ROWID;
    CREATE INDEX listings_by_source ON listings (source, run);
    CREATE VIRTUAL TABLE review_words USING fts5 (
        title, text, content = 'reviews', content_rowid = 'id', columnsize = 0,
        tokenize = 'unicode61 remove_diacritics 2'
    );
    CREATE VIRTUAL TABLE name_words USING fts5 (words, detail = none, columnsize = 0);
    -- The words of product names, against which typos are mended.
    CREATE TABLE spellings (word TEXT PRIMARY KEY) WITHOUT ROWID;
    """,
    """
    -- Whether `category` is only inferred, as no source states one.
    ALTER TABLE products ADD COLUMN guessed INTEGER NOT NULL DEFAULT 0;
    UPDATE products SET guessed = 1 WHERE category != ''
        AND NOT EXISTS (SELECT 1 FROM labels WHERE product = products.id AND category != '')
        AND NOT EXISTS (SELECT 1 FROM listings WHERE key = products.key AND category != '');
    -- How many signs of a gap it showed when it was last known to be whole. See gaps.py.
    ALTER TABLE sources ADD COLUMN gaps INTEGER NOT NULL DEFAULT 0;
    DROP TABLE name_words;
    CREATE VIRTUAL TABLE name_words USING fts5 (
        words, detail = none, columnsize = 0, tokenize = "ascii tokenchars '._'"
    );
    -- Each word of a name, under itself and under each form of it with a letter left out.
    DROP TABLE spellings;
    CREATE TABLE spellings (
        shortened TEXT NOT NULL,
        word TEXT NOT NULL,
        PRIMARY KEY (shortened, word)
    ) WITHOUT ROWID;
    -- The import that can be undone, if any. No id is used twice.
    CREATE TABLE changes (id INTEGER PRIMARY KEY AUTOINCREMENT, made INTEGER NOT NULL);
    CREATE TABLE journal (
        change INTEGER NOT NULL,
        source INTEGER NOT NULL,
        kind TEXT NOT NULL,
        product TEXT NOT NULL,
        digest INTEGER NOT NULL,
        before TEXT,
        to_erase INTEGER NOT NULL,
        PRIMARY KEY (change, source, kind, product, digest)
    ) WITHOUT ROWID;
    -- The products whose removed reviews may still have bytes in this file, or in the cache.
    CREATE TABLE unerased (product TEXT PRIMARY KEY) WITHOUT ROWID;
    -- The user's own verdicts on sentences. `digest` is the sentence's, and `review` its review's.
    -- `product` is a product's key, which the library need not hold.
    CREATE TABLE tip_labels (
        digest INTEGER PRIMARY KEY,
        sentence TEXT NOT NULL,
        tip INTEGER NOT NULL,
        product TEXT NOT NULL DEFAULT '',
        review INTEGER,
        position INTEGER,
        type TEXT,
        standalone INTEGER,
        timing TEXT,
        extends TEXT,
        labelled INTEGER NOT NULL
    );
    CREATE INDEX tip_labels_by_review ON tip_labels (product, review);
    """,
)
