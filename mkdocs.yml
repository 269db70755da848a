site_name: Divisor Game
site_description: Who wins the Divisor Game (LeetCode 1025), and why. Watch it, play it and check your own solution, with Python in your browser.
# Optional. With it, a build gets canonical links, a sitemap and instant navigation.
site_url: !ENV [SITE_URL, ""]
copyright: MIT licence. Python runs in your browser, and nothing you type leaves it.

nav:
  - Watch: index.md
  - Play: play.md
  - Understand:
      - understand/game.md
      - understand/pattern.md
      - The proof: understand/proof.md
      - Solutions: understand/solutions.md
      - understand/related.md
      - understand/confusions.md
      - understand/nim.md
      - understand/grundy.md
      - understand/fastest.md
      - try/rules.md
      - Practice: try/practice.md
  - Check your code: try/check.md
  - Teach:
      - embed/lesson.md
      - embed/own-game.md
      - teach/marking.md
      - embed/install.md
      - project/reference.md
  - Embed:
      - embed/index.md
      - embed/recipes.md
      - embed/element.md
      - embed/games.md
      - embed/hosting.md

# The footer links to these. A page with an editor stays where it is, since drafts are kept by its address.
not_in_nav: |
  project/architecture.md
  project/performance.md

theme:
  name: material
  custom_dir: docs/.overrides
  font: false # Material would fetch one from a third party
  logo: assets/logo.svg
  favicon: assets/logo.svg
  features:
    - content.code.copy
    - navigation.footer
    - navigation.instant
    - navigation.tabs
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to dark }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to light }

extra:
  generator: false
  repository: !ENV [REPO_URL, ""] # Optional. The footer links to it.
extra_css:
  - assets/theme.css
  - assets/content.css

plugins:
  - search
  - divisor-game
  - redirects:
      redirect_maps:
        embed/behaviour.md: embed/element.md
        embed/publish.md: embed/hosting.md
  - mkdocstrings:
      handlers:
        python:
          paths: [pysrc]
          options:
            docstring_section_style: list
            heading_level: 3
            separate_signature: true
            show_bases: false
            show_root_full_path: false
            show_root_heading: true
            show_signature_annotations: true
            show_source: false

hooks:
  - tooling/hooks/header.py
  - tooling/hooks/builder.py
  - tooling/hooks/figures.py
  - tooling/hooks/practice.py
  - tooling/hooks/traces.py
  - tooling/hooks/wheel.py
  - tooling/hooks/offline.py

markdown_extensions:
  - attr_list
  - md_in_html
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.snippets: { check_paths: true }
  - pymdownx.superfences
  - pymdownx.tabbed: { alternate_style: true }
  - tables
  - toc

validation:
  anchors: warn
  omitted_files: warn
  unrecognized_links: warn

watch:
  - pysrc
