unit_tests += {'blocks': ['calendars', 'conveyor', 'grouping', 'many-branches', 'script-guards',
  'script-stalls', 'scripts', 'tanks', 'vehicles']}
