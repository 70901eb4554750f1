pogo-replay 2
recording rules=2 ticks=290 finish=0 carrots=0 facing=0
identity name=course map=67a5a36218e57921 tuning=ac8ec022cf2013c9 inputs=b63d03d4145dc05c ode=bb85c73917633a6b
rules 2
# Off the edge, the floor below the level sends the rider back to the start.
level maps/course.map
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

110 move=0,1 yaw=270
180 plant
expect events.killbox == 1
expect player.y == 0
expect player.planted
expect always_true

event 1 bounce default
event 69 bounce default
event 234 killbox
event 234 respawn
event 235 plant
pose rider position 0:0,0,0 1:0,0,0 10:0,-0.38,0.37 21:0,-0.83,0.67 32:0,-1.29,0.8 43:0,-1.75,0.76 54:0,-2.21,0.55 64:0,-2.63,0.22
pose rider position 69:0,-2.83,0 78:0,-3.21,0.37 89:0,-3.67,0.67 100:0,-4.13,0.8 111:0,-4.58,0.76 122:0,-4.97,0.55 132:0,-5.24,0.22
pose rider position 143:0,-5.46,-0.31 153:0,-5.62,-0.94 163:0,-5.74,-1.7 174:0,-5.85,-2.7 185:0,-5.92,-3.87 196:0,-5.98,-5.21
pose rider position 206:0,-6.02,-6.57 217:0,-6.06,-8.23 227:0,-6.08,-9.89 233:0,-6.1,-10.94 234:0,0,0
pose rider standing 0:0 234:0 235:1
check all 0 AIqB?cyVbxo*kdAos!KwNxQCPujswZbDr%B;lDdohv-GaHEABaU?qxgeCtLrd-qnkitW%aEs@v%ruArsdY.OltkgeTAgfWMs&?OmYV$uiLfGVVsw!vN/+j!.
check all 40 .QPILfDqGpviDTw!ORtgMH!Sy;t&yMgVsvat+Etmxk.imedEEhIqrOpVkbxgxqCHXTaBp$lJ-RL$Fee;Yf@swkCBSIh.P?Z&@Q$sV!f&z@g?fTFZcdXTcWIH
check all 80 joyHnXrNCZ*PNT-%cfAf%%RuBWVnjVnmZB&thxJq+zdrGwXD&NihQviqnYTLGz!g?wGb-O%NPhxDTmRAWt;!qsKKgsRRRqQd+B$QJz&/eGu/SbF&XqsCTS.h
check all 120 LaKRXmikj+V?X-xzRb+.rreHoN&&Vc?g;QuB*URtnXR@OwkyVY$JLz/wjOAJyxX-n+uWzFJLyqdUip*yGAE!*TnzmtjWVzf--GZxHlLu/%+Zo@FlxtWYvRtV
check all 160 AjrkPGI%$KgVO%/o%E+-ALsbeslCqmog!kwXC$;dLTmTKtnBierMD&jzCInM+lND+rWyvloqk%OnHYKq@-jjeJ*S+eOdTa%a+*fnSWrgC&Vwbd%E*sBtRihI
check all 200 r?mMybIIwXDNOkudLB;RQPKcCK?NDoQHZIPJMzMESaqXe!seXdCB&ALFNRKTr*@QLoVJ%wzCIIW-uLHEX%ZdrCkI.ai%/&xsoJ@%-nTYnCAyBQswv@TWuTqY
check all 240 JlBmuqgRBhdzXNEC+WxZO$I-+*ErpwUs;QSy;ZdLpr?;XP-YWcK*m$w@JqoidSByHkYKV$mauBdX;;oVPB%honkusdcE+/IMzybDwucI?c%UduxeMF+wm++Y
check all 280 -wjy$+ufQPkBnOOhlslkyWRMbfLHl@me/
check input 0 qV109BO
check rider 0 m*xprb/rCibS!F1?FKTMPHwnoUT1U-nLKjHW;MLfCW+GB.jTz!iVThoOkFogMsP-NsZkBZOdIMdQICGNMdRTZ$NCsVvHnoAPaYBfY1Gbm;NpjTkvUXmUXwrU
check rider 120 aSIBIzdRgKYz@svL@.iVXKhpVZQ*JzEQDdZ+yCX.OgK&-!JovcZPps*MFGTepC*Q&.F-Btj1u/b/AEVg@T&DE+*w$rjWKYnGnkNOf;THzocN/L*YHjmn
check timing 0 bWtAqzG-Wim?I;55DCo/IS@S$;+B-152bU
check grabber 0 A
check race 0 C%232qJ
end ad83052b661ca5e3
