if have_gui
  subdir('paint')
endif
subdir('library')
subdir('edition')
subdir('cli')
if have_gui
  subdir('app')
endif
