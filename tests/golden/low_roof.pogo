pogo-replay 2
recording rules=2 ticks=166 finish=0 carrots=0 facing=0 marks=tuned
identity name=yard map=78090539e649def1 tuning=ac8ec022cf2013c9 inputs=fff8c3a87d8ec14b ode=bb85c73917633a6b
rules 2
# Under a roof 2 m up, a rider 1.7 m tall rises 0.3 m, whatever the charge.
level maps/yard.map
mode custom
set tick_rate 120
set iterations 40
set friction 0.8
set contact_softness 1e-08
set contact_recovery 24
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
set hold_push 3000
set hold_hidden 0.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set stomp_speed 22
set stomp_return 0.9
set stomp_return_plain 0.5
set surplus_keep 0.85
set throw_speed 16
set heavy_height 0.5
set heavy_weight 3
set heavy_throw 0.5
set float_fall 3
set float_wind 2
set lantern_radius 6
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 150
set upright_torque 30000

teleport -4,10,0
10 plant
96 charge plant
60
expect events.bounce.power == 1
expect player.highest == 0.28 +- 0.02
expect always_true

entity mover:0 ferry
entity mover:1 lift
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 plant
event 107 bounce power meter=1
event 130 bounce default
event 159 bounce default
pose rider position 0:0,0,0 1:-4,10,0 106:-4,10,0 108:-4,10,0.23 109:-4,10,0.3 119:-4,10,0.23 130:-4,10,0 137:-4,10,0.3
pose rider position 148:-4,10,0.23 159:-4,10,0 166:-4,10,0.3
pose rider meter 0:0 12:0.02 106:1 107:0
pose rider standing 0:0 1:1 106:1 107:0
pose mover:0 offset 0:0,0,0 166:2.77,0,0
pose mover:1 offset 0:0,0,0 166:0,0,1.38
check all 0 !AYkb+defHba$saIAUADjqGsftAn*+IXOkHJvGVqqEi*g.fiGouDTDpJqv*%VJjs?dG+tCUOD-Eeou.ug@V%RTJNVdKcITIBmvySGySp+DqWzfDXyIom$$@D
check all 40 q&%B!jC*xR+@V/rQxnMUZmj%eWDuv-Mk?wzwXlJ/Yp;RhXTbNpVeivckE/qXDQ-+zZagWeYYKasXZ?kBH@eaAebWpd;r.wcecHDHTC-.mmXTRz&pzixzKflo
check all 80 Xb?AWX&lCBiOWjuxhEFqL.Xl;XhSCeSeRw;tpY.a&WQzVB%.a/lvbaVy+%qZnQvaMRX?up*nw%@YOJ/!.IuxU+-s&VFGq/fcVPJrcOVNIhiMmtyHXazTAdio
check all 120 gfasWvqRN/Ovjmp/mOiPEZMvhBue/YHgqoAaW?BTze%gnaMCRADTBaBkVcM.*SQrB?N%F%Mua?is-KfGgn;yfSd.c%hXhhmUDgIo+VJB.hEBXDf&KksMwzqM
check all 160 mqVBChR%iQmEMlDSkglyj
check input 0 qbM8Ip94q
check rider 0 mh105i-*&S*AhX?/uP$J$eFma-y$hmHbzrmA*&S*AhX?/uP$J$eFma-y$hmHbzrmA
check timing 0 bn9@I+Ch/x!PhxkIwondLYp.coEFo&hGZoyI%/IuJWDHk$CkdsKvhj*WMuOasUX&z&nKbz&o$@.Ra&ExF*drBrLDyMwSzLaJ%jF-22OIlIrvLATQXjO16zXl
check timing 162 Wq+;p
check grabber 0 A
check race 0 CK128Y
check mover:0 0 FK
check mover:1 0 FK
end ae33dab582e3178e
