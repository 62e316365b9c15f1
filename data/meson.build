app_resources = files('sojourn.gresource.xml')

share = get_option('datadir')
install_subdir('../models', install_dir: data_folder)
install_data('../README.md', '../CHANGELOG.md', '../COPYING', install_dir: share / 'doc/sojourn')
install_subdir('../docs', install_dir: share / 'doc/sojourn', exclude_files: [
  'images/retake', 'images/retake-dashboard', 'images/retake-debugger', 'images/retake-tutorial',
  'images/retake-script',
])
# What the manual links to lies where it does in the source tree.
foreach folder : ['models', 'examples']
  install_symlink(folder, pointing_to: '../../sojourn' / folder, install_dir: share / 'doc/sojourn')
endforeach
foreach folder : ['rules', 'tools', 'waiting']
  install_subdir('../tests/cases' / folder, install_dir: share / 'doc/sojourn/tests/cases')
endforeach
install_data('../ui/library/sojourn.h', install_dir: share / 'doc/sojourn/ui/library')

if have_gui
  id = 'org.sojourn.Sojourn'
  install_data(id + '.desktop', install_dir: share / 'applications')
  install_data(id + '.metainfo.xml', install_dir: share / 'metainfo')
  install_data(id + '.mime.xml', rename: id + '.xml', install_dir: share / 'mime/packages')
  install_data('icons' / id + '.svg', install_dir: share / 'icons/hicolor/scalable/apps')
  install_data('icons' / id + '-symbolic.svg', install_dir: share / 'icons/hicolor/symbolic/apps')
  install_man('man/sojourn-export.1', 'man/sojourn-gui.1')
  meson.add_install_script('refresh-caches', get_option('prefix') / share, skip_if_destdir: true)
endif
