pogo-replay 2
recording rules=2 ticks=172 finish=0 carrots=0 facing=0
identity name=yard map=78090539e649def1 tuning=ac8ec022cf2013c9 inputs=56bfafa40ecb2ce9 ode=bb85c73917633a6b
rules 2
# Speed along the ground goes with the root of the charge: a quarter gives 5 + 4 * 0.5 m/s.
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

108 move=0,1
24 charge move=0,1
40 move=0,1
expect bounce.charge == 0.25
expect bounce.vx == 7 +- 0.001
expect player.vx == 7 +- 0.001 # steering takes nothing from a launch
expect always_true

entity mover:0 ferry
entity mover:1 lift
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 bounce default
event 69 bounce default
event 137 bounce power meter=0.25 released=-4
pose rider position 0:0,0,0 1:0,0,0 10:0.38,0,0.37 21:0.83,0,0.67 32:1.29,0,0.8 43:1.75,0,0.76 54:2.21,0,0.55 64:2.63,0,0.22
pose rider position 69:2.83,0,0 78:3.21,0,0.37 89:3.67,0,0.67 100:4.13,0,0.8 111:4.58,0,0.76 122:5.04,0,0.55 132:5.46,0,0.22
pose rider position 137:5.67,0,0 147:6.25,0,0.58 158:6.89,0,1.06 169:7.53,0,1.37 172:7.71,0,1.42
pose rider meter 0:0 108:0 132:0.25 133:0
pose mover:0 offset 0:0,0,0 172:2.87,0,0
pose mover:1 offset 0:0,0,0 172:0,0,1.43
check all 0 !AYoMQWf/pCYNyRJrDCWUDZF%?!vFrMm*PM*WYF!V%IGbWJ@WJ/cSCjQ&GpznRylruZIB.+g%Gqsgd/%xudFMvlAUTGR;.F&gZsvs.DgAikRE+HbUgap+-Rt
check all 40 iJX!U;SNm-A.VYOdpnbvIOD%N.KSN?PIchNQzII;i;AybO%V.ULmPDh@LIm+wl@NiEndDll?-lB&k-vB%Cpn@yx/quRiXBOB-a*+Rw--cRXj*S.nKgifuuaY
check all 80 ZhjqrnfVwmCtTX;wGWexR;&yjGuzG&usMiwXJ+oeC%%flHkumK@x@z%PWNJX.rEwqnfEWPZKqbiSYvI.Lx*lm/hNzRNHKFP*t+zF!TjwQWTxTyDd@pJvLkIm
check all 120 WYERvKEm%diGWw%iCos&uZoCUF-TOK?.$?W$&;$JbzVpEsNj.zEkyALsjilVQEd@;d&@mSf$%AKq!.@o&pjyMqY!fZXY/yyx&*y/yQhh.HnMqZx?Xaa@lUNR
check all 160 vcQS%CBC$B*Hcqx!hWGVLSY/RVgMKrl!oiuDNYD
check input 0 qz107sZ22z
check rider 0 mctTprAz+e.QAt%gLrY@1LUSTGS1&tH1.vF-vgDHek$yEYzRCP-Q.+jzyeoUoGtH?k+OBhPLdgdkS-cSyTST+h-awOfzgZoLuOv*uC/p$rw-M+;PFHfxdAg*
check rider 120 jBDNd&ldBLmDVhkFBGD/Lolue?e;pELG/1;GdC/IOD%IpFr?QpdR@
check timing 0 b*bKn1e/WCOwgy55-VwocCoKknLoZ28McUpepd.bMDR;oYp@tGcFj$Z.iWD
check grabber 0 A
check race 0 CQ67z67K
check mover:0 0 FK
check mover:1 0 FK
end 5330c7de89f8a6a7
