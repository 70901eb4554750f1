pogo-replay 1
recording rules=1 ticks=400 finish=0 carrots=0 facing=0
identity name=fast_door_through_crate map=63f40dc312e96c97 tuning=f3a607abfcd6fa55 inputs=7677472cb438a6c2 ode=bb85c73917633a6b
level fast_door_through_crate.map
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

400 plant

entity mover:0 d
entity prop:0 k
event 1 mover_started mover:0
event 1 plant
event 30 mover_arrived mover:0
pose rider position 0:6.25,6.25,0
pose rider standing 0:0 1:1
pose mover:0 offset 0:0,0,0 30:-10,0,0
pose prop:0 position 0:0,0,0.25 13:0,0,0.25 14:-0.18,0,0.25 26:-3.99,0,0.25 31:-5.51,0,0.25 400:-5.5,0,0.25
pose prop:0 turn 0:1,0,0,0 15:1,0,0,0
check all 0 iBDryo*L.tEeJHTNJftnnfL&*v&IY?N+wnNXxhCW@IwXRAPrp/wjHa+RXuLukGslq+nG&$EcJoUcyjRsN$Azic;Ygl?n&oxz+Jd?kCOOoAO@/eevNhwV?maI
check all 40 -mFwlbywVg+If!PWSt!OMKkYXv/D.Vj-OICCKlVxubsnh?UKrPfXhllLhKxUgXLM@rEuPK*TzBqYSoQvcUULSUN$t&wm&QvA;EhfhW$bZEsabcrNH*llam!?
check all 80 lTCdDnr+FhVDrmgAGNkyK?y.A+PMtD%lvxbGnzAMjkufkDAe;XwCMGDx&MpHk-vvuyvogvL;Jkkq?xV%$BBPaoHWBsewt??IcVVhtYP?KBRSB./+NE$-e;Zc
check all 120 lxDShHXTqwuAwZDMsIDIZfeR*qWcMN/gyQ-oEW-FLvytedSJNH%zEGvW!AiqLJuZuTx@;+N/mgv%c!a*CnsGma-vGd@m/Z*n.Fc?xnQhCQnKEaXROgoUQw&R
check all 160 ndSZFwMmeXvxaX*cH?OYMy/GVFHkGHJASqhoKjNr*wig;TWtX*EnR%KHjoK+E&!OD+THPaOXTfN@G-JiB*H%CZgOMYmYiDkFT--H@?VHdPz?;CciWruQ/JRM
check all 200 +.j/&xMzIkAcigqi!ZSdObMA*JmYI&+EeRFPTeueA&TyHh/Iyq%U+flTh&pL?r/KI.ivG%!.$dy!er$D-B&jGGluoutgqCgsi*O-oApx%OkhlAkJZQ$U@-!!
check all 240 Aq-ztRcSIBtfIfW;-aXDlLEx@t-DkZxdVEEMnVH$!VzKzGKCfNVFgxYe%A-j!uKdcdEyDnfpQmNh%V$HM+TAOBCSUue-uTsOWvxNURTNNss%S-ly&XqM$g$J
check all 280 PtVkM!XA;Lwj/CCZN@;sjql*i*+%Ll.;qYIXrKlQ$IfCqm*VO!zblxovWfowWr&-!akhI/t/mNYRhoE?qyaM;fa-.BSaVL/%/lVrzXQ-H$lviOLMis..QqOY
check all 320 aCHpJupUOSs$sGUj;OD&PrsZ@JCYD+lBeIDOwLmTukLIy.qio.+k/&qszmGWTlGdrt$;iTYPOTfvy!oODaI*KO&*xZd-?sLPqVK;u*yO&*VFNk!kf;xqUikG
check all 360 rvn;TedMu-NZqP;.EimGkHAxHxy.GIqdhJsZ;gDAD.UEB?%/lNbKjGFJEqSqPbOZvX.qNBxjI&EpMghjoWX*tF*Dbbvz/rNLSnc%-OmFcd*+AvXjLuz;xgTs
check all 400 rOq
check input 0 qbM
check rider 0 Sk
check timing 0 bA
check grabber 0 A
check race 0 QL
check mover:0 0 FK28GH
check prop:0 0 EkgR*/hywpDn.MC&Z/k@qH&UiWmvI%CSYvyfgEcv@eQYV&dpZ?jD
end d4b9d57510ca321d
