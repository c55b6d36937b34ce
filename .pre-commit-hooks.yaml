- id: twocents
  name: twocents
  description: Check reviews for the topics that they leave out.
  entry: twocents check --only-reviews --
  language: python
  files: (?i)\.(md|markdown|mdx|mdoc|txt|review|html)$
  # One process shares each product's profile among its drafts, and uses every core by itself.
  require_serial: true
