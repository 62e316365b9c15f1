core_sources += files('arena.c', 'clock.c', 'crossing.c', 'date-reading.c', 'date.c', 'memory.c',
  'names.c', 'number.c', 'span.c', 'text.c', 'whole-file.c')
