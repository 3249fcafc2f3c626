cmake_minimum_required(VERSION 3.21)
project(safety_monitor)

find_package(ament_cmake REQUIRED)
find_package(ament_cmake_python REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(builtin_interfaces REQUIRED)
find_package(diagnostic_msgs REQUIRED)

file(GLOB interfaces RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS msg/*.msg srv/*.srv)
rosidl_generate_interfaces(${PROJECT_NAME} ${interfaces}
  DEPENDENCIES builtin_interfaces diagnostic_msgs)

# The ROS wheels export include folders that exist only where they were built.
get_directory_property(python_bindings IMPORTED_TARGETS)
list(FILTER python_bindings INCLUDE REGEX "__rosidl_generator_py$")
foreach(binding IN LISTS python_bindings)
  get_target_property(folders ${binding} INTERFACE_INCLUDE_DIRECTORIES)
  if(folders)
    list(FILTER folders EXCLUDE REGEX "^/opt/python/cp3")
    set_property(TARGET ${binding} PROPERTY INTERFACE_INCLUDE_DIRECTORIES ${folders})
  endif()
endforeach()

# rosidl already owns the Python package of this name, so our modules are laid over it. They
# get a fresh __init__.py by force, as CMake skips a file whose time matches the one in place.
set(module ${PYTHON_INSTALL_DIR}/${PROJECT_NAME})
if(NOT AMENT_CMAKE_SYMLINK_INSTALL)
  install(CODE "file(REMOVE \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${module}/__init__.py\")")
endif()
install(DIRECTORY ${PROJECT_NAME}/ DESTINATION ${module} PATTERN __pycache__ EXCLUDE)
install(DIRECTORY resource DESTINATION ${module})
install(DIRECTORY msg DESTINATION ${module}/resource)
install(DIRECTORY launch config DESTINATION share/${PROJECT_NAME})

# One launcher serves every program: it goes by the name that it is called by.
foreach(program monitor_node gate_node filter_node console)
  install(PROGRAMS scripts/launcher DESTINATION lib/${PROJECT_NAME} RENAME ${program})
endforeach()
install(PROGRAMS scripts/launcher DESTINATION bin RENAME safety-monitor)

ament_export_dependencies(rosidl_default_runtime)
ament_package()
