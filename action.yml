name: twocents
description: Check that reviews cover the topics that readers look for.
branding:
  icon: check-square
  color: green

inputs:
  paths:
    description: Files and folders to check, one to a line.
    default: "."
  min-coverage:
    description: The lowest score that passes. By default, the one in the settings.
    default: ""
  changed-since:
    description: Check only the reviews that differ from this commit. The checkout has to hold it.
    default: ""
  working-directory:
    description: The folder to run in.
    default: "."
  python-version:
    description: The Python that runs twocents. It is not put on the job's PATH.
    default: "3.12"

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: ${{ inputs.python-version }}
        update-environment: false

    - name: Install twocents
      id: install
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        venv="$RUNNER_TEMP/twocents-venv"
        bin="$venv/bin"
        if [ "$RUNNER_OS" = Windows ]; then bin="$venv/Scripts"; fi
        "$PYTHON" -I -m venv "$venv"
        "$bin/python" -I -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"
        echo "twocents=$bin/twocents" >> "$GITHUB_OUTPUT"

    # The cache is checked against the corpus, so the newest one is always safe to start from.
    - name: Restore the index
      id: restore
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/twocents-home
        key: twocents-${{ runner.os }}-${{ github.sha }}
        restore-keys: twocents-${{ runner.os }}-

    - name: Check reviews
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        TWOCENTS: ${{ steps.install.outputs.twocents }}
        TWOCENTS_HOME: ${{ runner.temp }}/twocents-home
        PATHS: ${{ inputs.paths }}
        MIN_COVERAGE: ${{ inputs.min-coverage }}
        CHANGED_SINCE: ${{ inputs.changed-since }}
      run: |
        mkdir -p "$TWOCENTS_HOME"
        options=(--format github)
        if [ -n "$MIN_COVERAGE" ]; then options+=(--min-coverage "$MIN_COVERAGE"); fi
        paths=()
        while IFS= read -r path; do
          if [ -n "$path" ]; then paths+=("$path"); fi
        done <<< "$PATHS"
        if [ -n "$CHANGED_SINCE" ]; then
          if ! git rev-parse --quiet --verify --end-of-options "$CHANGED_SINCE^{commit}" > /dev/null; then
            echo "::error::The checkout lacks the commit in changed-since. Set fetch-depth on actions/checkout."
            exit 2
          fi
          export GIT_LITERAL_PATHSPECS=1
          # A mistyped path never changes, so it would pass for ever.
          git ls-files --error-unmatch -- "${paths[@]}" > /dev/null
          changed="$RUNNER_TEMP/twocents-changed"
          git diff -z --name-only --relative --diff-filter=d --end-of-options "$CHANGED_SINCE" \
            -- "${paths[@]}" > "$changed"
          paths=()
          while IFS= read -r -d '' path; do
            if [ -f "$path" ] && [ ! -L "$path" ]; then paths+=("$path"); fi
          done < "$changed"
          if [ "${#paths[@]}" = 0 ]; then exit 0; fi
          options+=(--only-reviews)
        fi
        "$TWOCENTS" check "${options[@]}" -- "${paths[@]}"

    # Saved after a failed check too: that is the run that will be repeated.
    - name: Save the index
      if: ${{ !cancelled() && steps.restore.outcome == 'success' && steps.restore.outputs.cache-hit != 'true' }}
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/twocents-home
        key: twocents-${{ runner.os }}-${{ github.sha }}
