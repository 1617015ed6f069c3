# Add these jobs to .gitlab-ci.yml.
.wirecheck:
  image: python:3.13
  before_script:
    # Pin a commit, since a new case can bring new findings.
    - python -m venv "$HOME/wirecheck"
    - $HOME/wirecheck/bin/pip install --quiet "git+https://github.com/OWNER/wirecheck@main"
    - export PATH="$PATH:$HOME/wirecheck/bin"
  artifacts:
    when: always
    paths: [wirecheck-report.*]
    reports:
      junit: wirecheck-report.xml

# Every change is checked against the server that it builds.
conformance:
  extends: .wirecheck
  rules:
    - if: $CI_PIPELINE_SOURCE != "schedule"
  script:
    - ./start-your-server --port 4000 >server.log 2>&1 &
    - curl --silent --output /dev/null --retry 60 --retry-delay 1 --retry-connrefused http://localhost:4000
    - wirecheck run http://localhost:4000 --model MODEL --baseline wirecheck-baseline.json
      --junit wirecheck-report.xml --html wirecheck-report.html

# A provider is checked on a pipeline schedule. Set WIRECHECK_API_KEY as a masked variable of the project.
provider:
  extends: .wirecheck
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule"
  script:
    - wirecheck run https://provider.example --model MODEL --baseline provider-baseline.json --budget 300000 --jobs 4
      --junit wirecheck-report.xml --html wirecheck-report.html --json wirecheck-report.json
