pogo-replay 1
recording rules=1 ticks=60 finish=0 carrots=0 facing=0
identity name=foreign_spawn map=e377894f72dbb149 tuning=f3a607abfcd6fa55 inputs=0577f01fc584b3ae ode=bb85c73917633a6b
level foreign_spawn.map
mode custom
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 250
set upright_torque 30000

60 plant

event 27 plant
pose rider position 0:20,0,0.5 11:20,0,0.42 21:20,0,0.19 27:20,0,0
pose rider standing 0:0 26:0 27:1
check all 0 hUhtNX;%QUt!&Q$NbqcCBa&J&MHygSzs$nE;n&LFhFVs?UQyMrceM?SXvO%EvQngXWctR?x$l;QuT?g/itQ-CCkUmaEowWL-KuElAItOE@FwbM%m-*sa%LtU
check all 40 xCrujJjM@gfyfofveThyDOYpmC@yAi&sbdML%;FCOQGa.pevaACA$FEocjci&mc
check input 0 qbM
check rider 0 !W%-XhrgS1I;mTmCZfb/PQT@dikM
check timing 0 b26I
check grabber 0 A
check race 0 B26U
end ec13614229638478
