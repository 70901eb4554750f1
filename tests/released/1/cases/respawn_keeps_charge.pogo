pogo-replay 1
recording rules=1 ticks=51 finish=0 carrots=0 facing=0
identity name=respawn_keeps_charge map=ff6ae36d1fdfcffa tuning=f3a607abfcd6fa55 inputs=c13af110d7f60c07 ode=bb85c73917633a6b
level respawn_keeps_charge.map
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

50 charge
1 charge respawn

event 1 bounce default
event 51 respawn
event 51 bounce default
pose rider position 0:0,0,0 1:0,0,0 10:0,0,0.37 21:0,0,0.67 32:0,0,0.8 43:0,0,0.76 50:0,0,0.64 51:0,0,0
pose rider meter 0:0 50:0.52 51:0.01
check all 0 nGgGHBUJlicZRygOwaKvnCOUg!UAcqriRW!CN/Tv+j/pSKmAH*Cvvwf@;afA-OgRU@!K$Pu-ykKKKg;LJypvPkBGXAJCs%YUKBSzL-LwRyJWzG.aTYir-Q@x
check all 40 vNzXW/EoLzav!ldfwKMAounamO@%slDXc+.W
check input 0 q&O48i
check rider 0 .zU&sW?@hO%Rkgzs;SdR+$U?iGdGXBPjrW1M+jfzahfh%ASJDEoz
check timing 0 bYeDZX;oajcRvsTaMIhmN*VgqwA%bjLPvPA%r%-AvXVetdX.y;uO
check grabber 0 A
check race 0 Cx49J
end 5a80e042bf4434cc
