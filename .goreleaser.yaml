# The downloads. .github/workflows/release.yaml publishes them, and .ci/release tries the first.
version: 2
project_name: bridge
dist: .dist

before:
  hooks:
    - .ci/enclosures .release

builds:
  - &build
    id: linux-amd64
    targets: [linux_amd64_v1]
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags:
      - &named -s -w -X bridge/handlers/settings.release=v{{ .Version }} -X bridge/handlers/settings.commit={{ .FullCommit }}
    mod_timestamp: "{{ .CommitTimestamp }}"

  - <<: *build
    id: linux-arm64
    targets: [linux_arm64_v8.0]
    skip: &unlessAll '{{ isEnvSet "ONLY_LINUX_AMD64" }}'

  # Started with no arguments, as a double click starts it, this build runs as -classroom.
  - <<: *build
    id: desktop
    targets: [windows_amd64_v1, windows_arm64_v8.0, darwin_amd64_v1, darwin_arm64_v8.0]
    skip: *unlessAll
    ldflags:
      - *named
      - -X bridge/handlers/settings.doubleClick=on

archives:
  - name_template: 'bridge_{{ .Version }}_{{ replace .Os "darwin" "macos" }}_{{ .Arch }}'
    formats: [tar.gz]
    format_overrides:
      - { goos: windows, formats: [zip] }
      - { goos: darwin, formats: [zip] }
    files:
      - { src: .release/*, strip_parent: true }
      - { src: docs/deploy/*.service, dst: deploy, strip_parent: true }
      - LICENSE*

checksum:
  name_template: checksums.txt

# The workflow names the repository. Without these, even a check would want a Git remote.
release:
  github:
    owner: '{{ envOrDefault "GITHUB_REPOSITORY_OWNER" "" }}'
    name: '{{ envOrDefault "REPOSITORY_NAME" "" }}'
  header: |
    수업에 쓰시려면 컴퓨터에 맞는 `.zip` 파일을 받아 압축을 풀고 `teachers.ko.html`을 여세요.
    대부분의 Windows는 `windows_amd64`, M1 이후의 Mac은 `macos_arm64`예요.

changelog:
  disable: true
