pogo-replay 2
recording rules=2 ticks=80 finish=0 carrots=0 facing=0 marks=tuned
identity name=yard map=78090539e649def1 tuning=a80707ec08131c9a inputs=3fee99ee5244e9b7 ode=bb85c73917633a6b
rules 2
# On the ramp the sprung pogo works toward the same launch as the custom one, and goes downhill.
level maps/yard.map
mode solver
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

teleport 2,9,2.2
80
expect bounce.vx == -1.789 +- 0.01
expect player.x < 1.9
expect always_true

entity mover:0 ferry
entity mover:1 lift
event 1 mover_started mover:0
event 1 mover_started mover:1
event 30 bounce default
pose rider position 0:0,0,0 1:2,9,2.2 11:2,9,2.11 22:2,9,1.85 30:2,9,1.58 41:1.84,9,1.47 50:1.72,9,1.82 61:1.61,9,2.09 72:1.52,9,2.19
pose rider position 80:1.47,9,2.15
pose rider spring 0:0 29:0 36:0.15 39:0.1 41:-0.01 80:0
pose mover:0 offset 0:0,0,0 80:1.33,0,0
pose mover:1 offset 0:0,0,0 80:0,0,0.67
check all 0 IvVzA;Eqr@XmMi+vyNpj@j/rvopxwrCGt.Vk$TCPd-o@ZvxninGV?vV%$H%D-VJRv?soMo-RJswdlfTGFO/!@qaLxNVCuZLqhUuxTm%%OeWjhp/&t&uqnLa&
check all 40 RHmU-!ZsKKpT/&DLT+u/clTCsna;zsjftxeIBetSmCKoBZHX!SUjHvSqqcB!cW@LE.VObK+zWJ;KTQjzeuPd?JgCK%LiDmqVP*i?hgSrZMqyLUdgkwCsy/FS
check all 80 Be-
check input 0 q
check rider 0 dghQ+Zcpbv+dJr@cZl!w&O&DO*ViUow@FVB$hcXBs&OA%aImFbR-kM+HnmWVwT-FIjFORz.N.k%kuDx-;
check timing 0 b29LkNwPzTGaz!o
check grabber 0 A
check race 0 C
check mover:0 0 FK
check mover:1 0 FK
end 54e8e52aad84fb3d
