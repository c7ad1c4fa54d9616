site_name: mlnotes
site_description: Andrew Ng's Machine Learning course, explained with code that runs.
site_url: !ENV [SITE_URL, null]
strict: true
exclude_docs: |
  /hooks/
  /i18n/
  /licences/
  /overrides/
  /web/
  /conftest.py
  /README.*.md
  /AUTHORING.md
  /BROWSER.md
  /screenshot.png
  __pycache__/

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  custom_dir: docs/overrides
  font: false
  logo: assets/logo.svg
  favicon: assets/logo.svg
  features:
    - content.code.copy
    - content.lazy
    - navigation.footer
    - navigation.prune
    - navigation.tabs
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny}

extra_css: [assets/web/site.css]
extra_javascript:
  - {path: assets/web/page.js, type: module}

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - tables
  - toc: {permalink: true, toc_depth: 3}
  - pymdownx.details
  - pymdownx.escapeall
  - pymdownx.highlight
  - pymdownx.superfences
  - pymdownx.tabbed: {alternate_style: true}

# The hooks run each page's code, and render the labs with mkdocs-jupyter (docs/hooks/running/labs.py).
hooks: [docs/hooks/mkdocs_hooks.py]

plugins:
  - mkdocstrings:
      handlers:
        python:
          options:
            show_root_heading: true
            show_source: false
            show_bases: false
            members_order: source
            docstring_section_style: list
  - i18n:
      docs_structure: folder
      reconfigure_search: false
      build_only_locale: !ENV [MLNOTES_LANG, null]
      # Each has its pages in docs/<locale>, and its words in docs/i18n and mlnotes/exercises/texts.
      languages:
        - {locale: en, name: English, default: true}
        - {locale: ko, name: 한국어}
        - {locale: zh, name: 简体中文}

nav:
  - Start:
      - index.md
      - getting-started.md
      - about.md
      - Primers:
          - primers/python.md
          - primers/calculus.md
          - primers/logarithms.md
          - primers/geometry.md
          - primers/probability.md
  - "I. Regression and classification":
      - Introduction:
          - introduction/what-is-machine-learning.md
          - introduction/vectors-and-matrices.md
      - Linear regression:
          - linear-regression/model-representation.md
          - linear-regression/cost-function.md
          - linear-regression/gradient-descent.md
      - Multiple features:
          - multiple-features/vectorization.md
          - multiple-features/feature-scaling.md
          - multiple-features/polynomial-regression.md
          - multiple-features/normal-equation.md
      - Logistic regression:
          - logistic-regression/classification.md
          - logistic-regression/decision-boundary.md
          - logistic-regression/cost-function.md
          - logistic-regression/gradient-descent.md
          - logistic-regression/advanced-optimization.md
          - logistic-regression/one-vs-all.md
      - Regularization:
          - regularization/overfitting.md
          - regularization/cost-function.md
          - regularization/linear-regression.md
          - regularization/logistic-regression.md
      - Labs:
          - labs/house-prices.md
          - labs/admissions-and-chips.md
  - "II. Learning algorithms":
      - Neural networks:
          - neural-networks/forward-propagation.md
          - neural-networks/layers.md
          - neural-networks/backpropagation.md
          - neural-networks/backward-pass.md
          - neural-networks/gradient-checking.md
          - neural-networks/activations.md
          - neural-networks/training.md
          - neural-networks/images.md
      - TensorFlow:
          - tensorflow/layers.md
          - tensorflow/training.md
      - Evaluation:
          - evaluation/model-selection.md
          - evaluation/bias-and-variance.md
          - evaluation/learning-curves.md
          - evaluation/error-analysis.md
          - evaluation/precision-and-recall.md
          - evaluation/adding-data.md
          - evaluation/project-cycle.md
      - Support vector machines:
          - svm/large-margin.md
          - svm/kernels.md
      - Trees:
          - trees/decision-trees.md
          - trees/random-forests.md
          - trees/boosting.md
      - Labs:
          - labs/dense-layers.md
          - labs/digits.md
          - labs/bias-and-variance.md
          - labs/spam.md
          - labs/tree-ensembles.md
  - "III. Beyond labels":
      - Clustering:
          - clustering/k-means.md
          - clustering/choosing-k.md
      - Dimensionality reduction:
          - pca/principal-components.md
          - pca/algorithm.md
          - pca/applications.md
      - Anomaly detection:
          - anomaly-detection/gaussian-density.md
          - anomaly-detection/multivariate-gaussian.md
      - Recommenders:
          - recommenders/collaborative-filtering.md
          - recommenders/refinements.md
          - recommenders/content-based-filtering.md
      - Large-scale learning:
          - large-scale/stochastic-gradient-descent.md
          - large-scale/map-reduce.md
      - Photo OCR:
          - photo-ocr/pipeline.md
          - photo-ocr/synthesis-and-ceilings.md
      - Reinforcement learning:
          - reinforcement-learning/bellman-equation.md
          - reinforcement-learning/action-values.md
          - reinforcement-learning/q-learning.md
          - reinforcement-learning/deep-q-learning.md
      - TensorFlow:
          - tensorflow/automatic-differentiation.md
      - Labs:
          - labs/compression-and-pca.md
          - labs/anomalies-and-recommendations.md
          - labs/learning-to-control.md
      - labs/first-project.md
      - next.md
  - Your learning:
      - study/progress.md
      - study/review.md
      - study/tests.md
  - Reference:
      - reference/course-map.md
      - reference/notation.md
      - reference/glossary.md
      - reference/formula-sheet.md
      - reference/octave-to-numpy.md
      - reference/troubleshooting.md
      - reference/your-own-data.md
      - reference/checkpoints.md
      - reference/api.md
      - reference/performance.md
