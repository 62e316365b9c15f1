unit_tests += {'blocks': ['calendars', 'conveyor', 'grouping', 'lines', 'many-branches', 'script-guards',
  'script-stalls', 'scripts', 'tanks', 'vehicles']}
