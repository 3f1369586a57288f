name: Crossexamine
description: Checks what a pull request breaks, its claims and its instruction files, and reports only what execution has shown.
branding:
  icon: check-square
  color: gray-dark

inputs:
  verify:
    description: Whether to run the project's checks on the changes, and report what they newly break (true or false)
    default: "true"
  instructions:
    description: "Which stale lines of AGENTS.md and its kin to report: changed (by this pull request), all or off"
    default: changed
  description:
    description: Whether to examine the claims in the pull request's description (true or false)
    default: "true"
  review:
    description: Whether a seat, if one is configured, hunts for regressions (true or false)
    default: "true"
  seat:
    description: The seat that reviews. By default, the first from the settings or from an API key in the environment.
    default: ""
  model:
    description: The model to use on that seat
    default: ""
  settings:
    description: The user's settings, as JSON
    default: ""
  fail-on:
    description: "What fails the job besides a refuted claim: regression, or any change of behaviour. With never, nothing does."
    default: regression
  comment:
    description: Whether to keep one comment up to date (true or false)
    default: "true"
  artifact:
    description: The name under which the reports are attached. Empty attaches none.
    default: crossexamine
  token:
    description: The token that writes the comment
    default: ${{ github.token }}

outputs:
  reports:
    description: The folder that holds report.json, report.md, report.html and report.sarif
    value: ${{ steps.examine.outputs.reports }}
  refuted:
    description: How many claims were refuted
    value: ${{ steps.examine.outputs.refuted }}
  changes:
    description: How many changes of behaviour were proven
    value: ${{ steps.examine.outputs.changes }}

runs:
  using: composite
  steps:
    - name: Set up a sandbox
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/apps/action/set-up-sandbox.sh"

    - name: Build Crossexamine
      shell: bash
      run: node "$GITHUB_ACTION_PATH/tooling/setup.js" build:action

    - name: Examine the pull request
      id: examine
      shell: bash
      run: node "$GITHUB_ACTION_PATH/apps/action/dist/main.js"
      env:
        CX_INPUT_VERIFY: ${{ inputs.verify }}
        CX_INPUT_INSTRUCTIONS: ${{ inputs.instructions }}
        CX_INPUT_DESCRIPTION: ${{ inputs.description }}
        CX_INPUT_REVIEW: ${{ inputs.review }}
        CX_INPUT_SEAT: ${{ inputs.seat }}
        CX_INPUT_MODEL: ${{ inputs.model }}
        CX_INPUT_SETTINGS: ${{ inputs.settings }}
        CX_INPUT_FAIL_ON: ${{ inputs.fail-on }}
        CX_INPUT_COMMENT: ${{ inputs.comment }}
        CX_INPUT_TOKEN: ${{ inputs.token }}

    - name: Attach the reports
      if: ${{ !cancelled() && inputs.artifact != '' && steps.examine.outputs.reports != '' }}
      uses: actions/upload-artifact@v6
      with:
        name: ${{ inputs.artifact }}
        path: ${{ steps.examine.outputs.reports }}
        overwrite: true
