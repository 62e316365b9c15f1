build_digest = custom_target('build-digest', output: 'build-digest.c', capture: true,
  input: [core_lib.extract_all_objects(recursive: false),
    blocks_lib.extract_all_objects(recursive: false)],
  command: ['sh', '-c',
    'echo "const char sj_build_digest[] = $0$(cat "$@" | sha256sum | cut -c1-64)$0;"', '"', '@INPUT@'])

edition_lib = static_library('sojourn-edition', build_digest, 'edition.c', c_args: strict_args,
  dependencies: sojourn_dep)
