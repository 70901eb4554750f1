add_library(pogo_physics STATIC
  backing.c box_contacts.c brush_geom.c contacts.c crush.c distance.c driven_rider.c
  dynamic_rider.c handle.c joints.c leg.c library.c
  machines.c mass.c obstacles.c prop_queries.c prop_set.c rider_contacts.c sleep.c slide.c
  step.c stride.c sweep.c world.c)
target_link_libraries(pogo_physics PUBLIC pogo_core PRIVATE ode_library)
