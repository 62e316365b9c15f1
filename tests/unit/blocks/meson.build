unit_tests += {'blocks': ['calendars', 'conveyor', 'grouping', 'script-guards', 'script-stalls', 'scripts',
  'tanks', 'vehicles']}
