- id: twocents
  name: twocents
  description: Check reviews for the topics that they leave out.
  entry: twocents check --only-reviews
  # Not in the entry, where it would turn a site's own args into file names.
  args: ["--"]
  language: python
  files: (?i)\.(md|markdown|mdx|mdoc|txt|review|html)$
  # One process shares each product's profile among its drafts, and uses every core by itself.
  require_serial: true
