pogo-replay 1
recording rules=1 ticks=229 finish=0 carrots=0 facing=0
identity name=yard map=fa8b928a483fdbea tuning=8500ec11abfbbd80 inputs=621cbae341ca92bf ode=bb85c73917633a6b
# A full charge still held when the post window ends is spent, and the next bounce is a Penalty.
level maps/yard.map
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
set grip 150
set upright_torque 30000

40
109 charge
expect player.charge == 0
80
expect events.post_coyote_bounce == 0
expect events.bounce.penalty == 1
expect bounce.vz == 3.162 +- 0.001 # sqrt(2 * 20 * 0.25)
expect always_true

entity mover:0 ferry
entity mover:1 lift
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 150 miss meter=1 by=1
event 205 bounce penalty meter=1
pose rider position 0:0,0,0 1:0,0,0 10:0,0,0.37 21:0,0,0.67 32:0,0,0.8 43:0,0,0.76 54:0,0,0.55 64:0,0,0.22 69:0,0,0 78:0,0,0.37
pose rider position 89:0,0,0.67 100:0,0,0.8 111:0,0,0.76 122:0,0,0.55 132:0,0,0.22 137:0,0,0 146:0,0,0.37 157:0,0,0.67 168:0,0,0.8
pose rider position 179:0,0,0.76 190:0,0,0.55 200:0,0,0.22 205:0,0,0 215:0,0,0.2 226:0,0,0.25 229:0,0,0.23
pose rider meter 0:0 40:0 137:1 148:1 149:0
pose mover:0 offset 0:0,0,0 229:3.82,0,0
pose mover:1 offset 0:0,0,0 229:0,0,1.91
check all 0 OnbIvl$ZJcPYjbxAcUZ*@S$DfX;JyOtWiio/!OvFl$auTxNnbBC$SU%zuX-GZWB.LYffaure%@@GP!ADjA?rJ/fk@-AOaHiXPpKQ/xLhfgOAsvzljOnvGRFm
check all 40 ;dbTW@!flwqlX-eN?yQP.NK/A/;TQwHzk%HaWZnr-CkHKlwJitEXwx;U!GenLVlpBEpy;gCSlC@$gzIMg+OR-Xu$.BYyTODbTIFzKDWrWwNLk@Ht*+%utkWj
check all 80 YgNkqeo/BJmtq?wB@epNph/JHkzllrkk-lneqWSMI+uJIP/bttxYKIqUv;yjPzRRzwOm%L&dk&oiCohBuGX*;tN/Dxn-bs;Z/%c?%Gf%urWbSnyVyTfynXnA
check all 120 yVF&cyTRAYgrZNkyN+//!@%eLWf;%DDfIhF+N*SMax@yHWcL%tZ&fZj%+vBObbT&iu!ApBmawVBpmITGvzmKtElpmoYyDEoWOIDZLZJRVpzzVBY&yMWslE%C
check all 160 hyUSxXrKm!FQNrmJqFzVOaC&IEBJE%is$duJwZYsTBc-g-e%.NIZImfcawe!VpUJigse+WftJ/zB-lJ&GSoxkYGUTUtIZH*m+X-bBBjHgBIegGRjKlfedGv;
check all 200 -pA-fPLq@lPt!!A.UuQGwgadoh$fQseY;qKEomiM?&VI.nSnropP!ShsOHZAQ.lbHl/Vz$edPxpoVz+Qa@L-ywvTPX
check input 0 q40&O107q
check rider 0 .zU&sW?@hO%Rkgzs;SdR+$U?iGdGXBPjrW1M+jfzahfh%ASJDEoI%@cMimtP?rpnGM%xYNU&sW?@hO%Rkgzs;SdR+$U?iGdGXBPjrW1M+jfzahfh%ASJDEoI
check rider 120 %@cMimtP?rpnGM%xYNU&sW?@hO%Rkgzs;SdR+$U?iGdGXBPjrW1M+jfzahfh%ASJDEoI%@cMimtP?rpnGM%xYS/Wx%E;-TOgFcg;Tvu%WlJYAT
check timing 0 bcfyG*AC?qh!EX27vbIH%wpZXYpasTaMIhmN*VgqwA%b1&Kk!G!Nd!/wH%wJAHLt$BqU/YgI%nplPieYBF1lkGm.vFCU1u1!d!Jn-jdIcrycpecHaB%mx@KF
check timing 145 o;P/TG54T.URX.q/j.-vx
check grabber 0 A
check race 0 Cx67Z
check mover:0 0 FK
check mover:1 0 FK
end 641f3ab09f0b2da0
